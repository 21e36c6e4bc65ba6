// Demi has no dynamic proxies.
// expected: Demi's output, not HotSpot's
public class LeftOutProxies {
    public static void main(String[] args) {
        System.out.println(java.lang.reflect.Proxy.isProxyClass(String.class)); // error: left out
    }
}
