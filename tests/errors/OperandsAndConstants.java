// The types that operators take and give, and the constants that may narrow.
public class OperandsAndConstants {
    static final int SMALL = 100;
    static final long LONG = 1;
    static final Integer BOXED = 1;
    enum Colour { RED, GREEN }

    void narrow(int variable, boolean flag, char letter, Integer boxed, Short small, Object object, String text) {
        final int constant = 27;
        byte fits = SMALL + constant;
        byte overflows = SMALL + constant + 1; // error:
        byte fromLong = LONG; // error:
        byte fromBoxed = BOXED; // error:
        char negative = -1; // error:
        short fromChar = 'a';
        short fromLetter = letter; // error:
        Character boxedLetter = 97;
        Integer boxedFromChar = 'a'; // error:
        Long boxedFromInt = 1; // error:
        Double boxedDouble = 1.0f; // error:
        float fromDouble = 1.0; // error:
        byte chosen = flag ? 1 : 2; // error:
        byte notChosen = flag ? 1 : variable; // error:
        char stillLetter = flag ? letter : 0;
        char notLetter = flag ? letter : variable; // error:
        int nullable = flag ? 1 : null;
        String mixed = flag ? "one" : 1; // error:
        byte switched = switch (variable) { case 0 -> 1; default -> 2; };
        byte notSwitched = switch (variable) { case 0 -> 1; default -> 200; }; // error:
        int shifted = 1 << 2L;
        int notShifted = 1L << 2; // error:
        double badShift = 1.0 << 2; // error:
        letter += 1.5;
        boxed += 1;
        boxed += 1.5; // error:
        small++;
        small += 1; // error:
        object += "text";
        object += 1; // error:
        text += 1;
        text -= 1; // error:
        variable += "text"; // error:
        flag &= true;
        flag += true; // error:
        flag++; // error:
        (variable)++;
        variable++ ++; // error:
        (flag ? variable : variable) = 1; // error:
        text = null + null; // error:
        text = text + narrow(); // error:
        flag = !variable; // error:
        flag = variable && flag; // error:
        flag = flag == 1; // error:
        flag = text < text; // error:
        flag = boxed == small; // error:
        flag = boxed < small;
        flag = null == null;
        flag = variable == null; // error:
        variable = ~1.0; // error:
        int[] array = new int[1L]; // error:
        array[letter] = array[small] + array[LONG]; // error:
    }

    void narrow() {}

    void labels(byte small, Character letter, String text, Colour colour, long wide, int variable) {
        switch (small) { case 127: case 'a': }
        switch (small) { case 128: } // error:
        switch (letter) { case 'a': case 98: }
        switch (letter) { case 'a': case 97: } // error:
        switch (text) { case "a" + 1: case "a1": } // error:
        switch (text) { case 'a': } // error:
        switch (text) { case null: default: }
        switch (colour) { case RED: case Colour.GREEN: }
        switch (colour) { case BLUE: } // error:
        switch (variable) { case BOXED: } // error:
        switch (variable) { case null: default: } // error:
        switch (variable) { default: default: } // error:
        switch (variable) { case true ? 1 : 2: case (int) 2.5: case 1 / 0: } // error:
    }
}
