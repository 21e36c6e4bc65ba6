package support;

import demi.Compiler;

/** Classes that are compiled while the program runs. */
public final class Generated {
    /** Compiles a class and defines it in {@code loader}. */
    public static Class<?> define(Isolating loader, String name, String source) {
        return loader.define(name, Compiler.compile(source).get(name));
    }

    /** A class whose metadata takes some kilobytes. */
    public static Class<?> defineBulky(Isolating loader, String name) {
        String text = "x".repeat(3000);
        return define(loader, name, "public class " + name + " { String text() { return \"" + text + "\"; } }");
    }
}
