// A switch takes chars, bytes and boxes.
public class SwitchOnSmallAndBoxedTypes {
    public static void main(String[] args) {
        char letter = 'e';
        byte small = -3;
        Integer boxed = 1000;
        System.out.println(switch (letter) { case 'a', 'e', 105 -> "vowel"; default -> "other"; }); // expect: vowel
        System.out.println(switch (small) { case -3 -> "negative"; default -> "other"; }); // expect: negative
        System.out.println(switch (boxed) { case 1000 -> "thousand"; default -> "other"; }); // expect: thousand
    }
}
