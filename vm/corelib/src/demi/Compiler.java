package demi;

import java.util.LinkedHashMap;
import java.util.Map;

/** Makes new classes while a program runs. */
public final class Compiler {
    private Compiler() {}

    /**
     * Compiles one source file, which may use the core library and the running program's classes.
     *
     * @return each class's name, with its bytes for {@code defineClass}
     * @throws IllegalArgumentException with the compiler's errors, if there are any
     */
    public static Map<String, byte[]> compile(String source) {
        Object[] pairs = compileToPairs(source);
        Map<String, byte[]> classes = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) classes.put((String) pairs[i], (byte[]) pairs[i + 1]);
        return classes;
    }

    /** Names and bytes in turn. */
    private static native Object[] compileToPairs(String source);
}
