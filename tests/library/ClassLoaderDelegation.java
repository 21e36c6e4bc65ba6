// A loader asks its parent first, and a class that it defines itself is a class apart.
import java.io.IOException;

public class ClassLoaderDelegation {
    public static class Plugin {}

    static class Copier extends ClassLoader {
        Copier() { super(ClassLoaderDelegation.class.getClassLoader()); }

        Class<?> copy(String name) throws IOException {
            byte[] bytes = getResourceAsStream(name + ".class").readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            throw new ClassNotFoundException("the parent had no " + name);
        }
    }

    public static void main(String[] args) throws Exception {
        Copier loader = new Copier();
        String name = "ClassLoaderDelegation$Plugin";
        System.out.println((loader.getParent().loadClass(name) == Plugin.class) + " " + (loader.loadClass(name) == Plugin.class));
        // expect: true true
        Class<?> copy = new Copier().copy(name);
        System.out.println(copy.getName() + " " + (copy == Plugin.class) + " " + (copy.getConstructor().newInstance() instanceof Plugin));
        // expect: ClassLoaderDelegation$Plugin false false
        try {
            loader.loadClass("Absent");
        } catch (ClassNotFoundException e) {
            System.out.println(e); // expect: java.lang.ClassNotFoundException: the parent had no Absent
        }
    }
}
