// Demi has no sockets.
// expected: Demi's output, not HotSpot's
public class LeftOutSockets {
    public static void main(String[] args) throws Exception {
        new java.net.Socket().close(); // error: left out
    }
}
