// `Character` classifies and converts, beyond ASCII too.
public class CharacterClasses {
    public static void main(String[] args) {
        System.out.println(Character.isLetter('é') + " " + Character.isLetter('日') + " " + Character.isDigit('x') + " " + Character.isLetterOrDigit('_') + " " + Character.isWhitespace('\n') + " " + Character.isWhitespace('\u00A0'));
        // expect: true true false false true false
        System.out.println(Character.toUpperCase('я') + " " + Character.toLowerCase('Q') + " " + Character.toUpperCase('ß') + " " + Character.isUpperCase('1') + " " + Character.isLowerCase('a'));
        // expect: Я q ß false true
        System.out.println(Character.digit('f', 16) + " " + Character.digit('9', 8) + " " + Character.forDigit(11, 16) + " " + Character.getNumericValue('7'));
        // expect: 15 -1 b 7
    }
}
