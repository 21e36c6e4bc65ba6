// stress: none
// Counts and sums over the scripts that have long been stable in Unicode.
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

public class CharacterTables {
    static final int[][] RANGES = {{-1, 0x250}, {0x370, 0x700}, {0x1e00, 0x2070}, {0x3000, 0x3100}, {0xd7f0, 0xd810}, {0xff00, 0xfff0}, {0x10400, 0x10450}};

    static void sum(String name, IntUnaryOperator function) {
        StringBuilder line = new StringBuilder(name);
        for (int[] range : RANGES) {
            int hash = 0;
            for (int c = range[0]; c < range[1]; c++) hash = 31 * hash + function.applyAsInt(c);
            line.append(' ').append(Integer.toHexString(hash));
        }
        System.out.println(line);
    }

    static void count(String name, IntPredicate test) {
        sum(name, c -> test.test(c) ? 1 : 0);
    }

    public static void main(String[] args) {
        sum("type", Character::getType);
        sum("upper", Character::toUpperCase);
        sum("lower", Character::toLowerCase);
        sum("digit", c -> Character.digit(c, 36));
        count("isLetter", Character::isLetter);
        count("isDigit", Character::isDigit);
        count("isAlphabetic", Character::isAlphabetic);
        count("isUpperCase", Character::isUpperCase);
        count("isLowerCase", Character::isLowerCase);
        count("isWhitespace", Character::isWhitespace);
        count("isIdentifierStart", Character::isJavaIdentifierStart);
        count("isIdentifierPart", Character::isJavaIdentifierPart);
    }
}
