package demi;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Array;

/** How {@code demi repl} shows values and exceptions. The VM calls the methods named {@code of...}. */
final class SnippetText {
    private static final int LONGEST_VALUE = 1000;
    private static final String ESCAPED = "\b\t\n\f\r\\";
    private static final String ESCAPES = "btnfr\\";

    private final StringBuilder text = new StringBuilder();

    static String ofValue(Object value) {
        SnippetText layout = new SnippetText();
        layout.add(value);
        return layout.isFull() ? layout.text.substring(0, LONGEST_VALUE) + " ..." : layout.text.toString();
    }

    static String ofPlace(Object value) {
        if (value == null) return "null";
        return Heap.sizeOf(value) + " bytes in " + Heap.spaceOf(value) + ", age " + Heap.ageOf(value);
    }

    static String ofException(Throwable exception) {
        if (exception instanceof OutOfMemoryError) SnippetLoader.releaseReserve();
        StringWriter trace = new StringWriter();
        PrintWriter writer = new PrintWriter(trace);
        exception.printStackTrace(writer);
        writer.flush();
        return trace.toString();
    }

    private void add(Object value) {
        if (value instanceof String string) addQuoted(string, '"');
        else if (value instanceof Character character) addQuoted(character.toString(), '\'');
        else if (value != null && value.getClass().isArray()) addArray(value);
        else text.append(value);
    }

    private void addQuoted(String string, char quote) {
        text.append(quote);
        for (int i = 0; i < string.length() && !isFull(); i++) {
            char unit = string.charAt(i);
            int escape = ESCAPED.indexOf(unit);
            if (unit == quote) text.append('\\').append(quote);
            else if (escape >= 0) text.append('\\').append(ESCAPES.charAt(escape));
            else if (Character.isISOControl(unit)) text.append(String.format("\\%03o", (int) unit));
            else text.append(unit);
        }
        text.append(quote);
    }

    /** As in {@code int[2][] { int[1] { 7 }, null }}. */
    private void addArray(Object array) {
        String type = array.getClass().getSimpleName();
        int length = Array.getLength(array), bracket = type.indexOf('[') + 1;
        text.append(type, 0, bracket).append(length).append(type.substring(bracket)).append(" { ");
        for (int i = 0; i < length && !isFull(); i++) {
            if (i > 0) text.append(", ");
            add(Array.get(array, i));
        }
        text.append(" }");
    }

    private boolean isFull() {
        return text.length() > LONGEST_VALUE;
    }
}
