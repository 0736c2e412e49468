package dev.partwise.worker.cluster.mini;

import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import java.lang.invoke.MethodHandle;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.SocketAddress;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.webapp.util.WebAppUtils;

/**
 * Binds every server of the mini cluster to the loopback interface, because anyone who can reach
 * YARN can run code on it. Hooks are needed because the shuffle service and the application master
 * have no setting for this.
 */
@Hooks(Layer.MINICLUSTER)
public final class LoopbackHooks {
  private LoopbackHooks() {}

  @Around(in = "ipc.Server", method = "bind")
  public static void bindRpc(
      MethodHandle stock,
      ServerSocket socket,
      InetSocketAddress address,
      int backlog,
      Configuration conf,
      String portRange)
      throws Throwable {
    stock.invoke(socket, onLoopback(address), backlog, conf, portRange);
  }

  @Around(in = "http.HttpServer2$Builder", method = "addEndpoint")
  public static Object bindHttp(MethodHandle stock, Object builder, URI address) throws Throwable {
    return stock.invoke(
        builder,
        new URI(address.getScheme(), null, "localhost", address.getPort(), null, null, null));
  }

  /**
   * Binds the shuffle service to the loopback interface. It calls Netty's bootstrap object by
   * reflection, because that object comes from Netty 3 or 4, depending on the Hadoop version.
   */
  @Redirect(in = "mapred.ShuffleHandler", method = "bind")
  public static Object bindShuffle(Object bootstrap, SocketAddress address)
      throws ReflectiveOperationException {
    return bootstrap
        .getClass()
        .getMethod("bind", SocketAddress.class)
        .invoke(bootstrap, onLoopback((InetSocketAddress) address));
  }

  /**
   * Returns port 0, which lets the system choose a free port. Hadoop's own method would test a
   * fixed port by listening on all interfaces, which would expose it to other machines.
   */
  @Around(in = "net.ServerSocketUtil", method = "getPort", optional = true)
  public static int anyFreePort(MethodHandle stock, int port, int retries) {
    return 0;
  }

  /**
   * Uses the loopback address in tracking URLs. The machine's host name may resolve to another
   * interface.
   */
  @Redirect(
      in = {"yarn.webapp.util.WebAppUtils", "mapreduce.v2.util.MRWebAppUtil"},
      optional = true)
  public static InetAddress getLocalHost() {
    return InetAddress.getLoopbackAddress();
  }

  /**
   * Looks up the resource manager's web address each time. Hadoop would return a value that it
   * cached before the port was assigned.
   */
  @Around(in = "yarn.server.resourcemanager.RMContextImpl", optional = true)
  public static String getProxyHostAndPort(MethodHandle stock, Object context, Configuration conf) {
    return WebAppUtils.getProxyHostAndPort(conf);
  }

  private static InetSocketAddress onLoopback(InetSocketAddress address) {
    return new InetSocketAddress(InetAddress.getLoopbackAddress(), address.getPort());
  }
}
