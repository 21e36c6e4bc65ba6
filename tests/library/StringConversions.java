// Strings convert to and from characters, bytes and values.
import java.util.Arrays;

public class StringConversions {
    public static void main(String[] args) throws Exception {
        char[] letters = "demi".toCharArray();
        String copy = new String(letters);
        letters[0] = 's';
        System.out.println(copy + " " + String.valueOf(letters) + " " + new String(letters, 1, 2)); // expect: demi semi em
        System.out.println(String.valueOf(1.0f) + String.valueOf('c') + String.valueOf((Object) null) + String.valueOf(5L));
        // expect: 1.0cnull5
        byte[] bytes = "é日".getBytes();
        System.out.println(Arrays.toString(bytes) + " " + new String(bytes) + " " + new String(bytes, 0, 2, "UTF-8"));
        // expect: [-61, -87, -26, -105, -91] é日 é
    }
}
