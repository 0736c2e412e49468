/** What every driver needs: options checked before the job starts, and exit codes. */
package dev.partwise.template.driver;
