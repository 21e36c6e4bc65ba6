// Bytes and shorts are promoted to int before arithmetic.
public class SmallTypesPromote {
    public static void main(String[] args) {
        byte b = 127;
        short s = -32768;
        System.out.println(b + b); // expect: 254
        System.out.println(-s); // expect: 32768
        System.out.println(++b + " " + --s); // expect: -128 32767
        Object product = b * s;
        System.out.println(product.getClass().getName()); // expect: java.lang.Integer
    }
}
