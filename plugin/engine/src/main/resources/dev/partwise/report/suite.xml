<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by Partwise; the next run replaces it. -->
<testsuite name="{{suite}}" time="{{time}}" tests="{{count}}" failures="{{failures}}" errors="0" skipped="{{skips}}">
{{#hadoop}}
<properties><property name="hadoop.version" value="{{.}}"/></properties>
{{/hadoop}}
{{#tests}}
<testcase name="{{name}}" classname="{{suite}}" time="{{time}}">
{{#failure}}
<failure message="{{message}}" type="{{type}}">{{#lines}}{{.}}
{{/lines}}</failure>
{{/failure}}
{{#skipped}}
<skipped message="{{.}}"/>
{{/skipped}}
<system-out>{{#out}}{{.}}
{{/out}}</system-out>
</testcase>
{{/tests}}
</testsuite>
