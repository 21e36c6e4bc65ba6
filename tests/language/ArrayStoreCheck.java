// A store into an array is checked against its real element type.
public class ArrayStoreCheck {
    public static void main(String[] args) {
        Object[] numbers = new Number[1], rows = new CharSequence[1][];
        numbers[0] = 1.5;
        numbers[0] = null;
        rows[0] = new String[0];
        try {
            numbers[0] = "text";
        } catch (ArrayStoreException e) {
            System.out.println(e); // expect: java.lang.ArrayStoreException: java.lang.String
        }
        try {
            rows[0] = new Object[0];
        } catch (ArrayStoreException e) {
            System.out.println(e); // expect: java.lang.ArrayStoreException: [Ljava.lang.Object;
        }
    }
}
