// Demi has no serialisation.
// expected: Demi's output, not HotSpot's
public class LeftOutSerialisation {
    public static void main(String[] args) throws Exception {
        new java.io.ObjectOutputStream(System.out).writeObject("text"); // error: left out
    }
}
