// Demi has no JNI.
// expected: Demi's output, not HotSpot's
public class LeftOutNativeMethods {
    static native int answer(); // error: left out

    public static void main(String[] args) {
        System.out.println(answer());
    }
}
