package dev.partwise.worker.hook.portable;

import com.sun.security.auth.NTUserPrincipal;
import com.sun.security.auth.UnixPrincipal;
import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import java.lang.invoke.MethodHandle;
import java.util.List;
import java.util.Map;
import javax.security.auth.Subject;
import javax.security.auth.callback.CallbackHandler;
import javax.security.auth.spi.LoginModule;

/**
 * Supplies the user name for Hadoop's login from {@code user.name}. Asking the operating system
 * needs native code, and fails in a container whose user has no name. The rest of the login is
 * unchanged.
 */
@Hooks(Layer.PORTABLE)
public final class OsLogin implements LoginModule {

  private Subject subject = new Subject();

  @Around(in = "security.UserGroupInformation", method = "getOSLoginModuleName")
  public static String moduleName(MethodHandle stock) {
    return OsLogin.class.getName();
  }

  @Override
  public void initialize(
      Subject user, CallbackHandler handler, Map<String, ?> state, Map<String, ?> options) {
    subject = user;
  }

  @Override
  public boolean login() {
    return true;
  }

  @Override
  public boolean commit() {
    String name = System.getProperty("user.name");
    subject.getPrincipals().addAll(List.of(new UnixPrincipal(name), new NTUserPrincipal(name)));
    return true;
  }

  @Override
  public boolean abort() {
    return true;
  }

  @Override
  public boolean logout() {
    return true;
  }
}
