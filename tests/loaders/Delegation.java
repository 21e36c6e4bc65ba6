// A loader asks its parent first, unless it overrides loadClass in either of its forms.
import support.Isolating;

public class Delegation {
    static final String PLUGIN = "Delegation$Plugin";
    static final ClassLoader APPLICATION = Delegation.class.getClassLoader();

    public static class Base {}

    public static class Plugin extends Base {}

    static class Finder extends ClassLoader {
        Finder(ClassLoader parent) {
            super(parent);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            System.out.println("findClass " + name);
            if (!name.startsWith("Delegation")) throw new ClassNotFoundException(name);
            byte[] bytes = Isolating.bytesOf(name);
            return defineClass(name, bytes, 0, bytes.length);
        }

        boolean hasLoaded(String name) {
            return findLoadedClass(name) != null;
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.println(new Finder(APPLICATION).loadClass(PLUGIN) == Plugin.class); // expect: true

        Finder orphan = new Finder(null);
        System.out.println(orphan.hasLoaded(PLUGIN)); // expect: false
        Class<?> copy = orphan.loadClass(PLUGIN);
        // expect: findClass Delegation$Plugin
        // expect: findClass Delegation$Base
        System.out.println(copy.getClassLoader() == orphan && orphan.hasLoaded(PLUGIN)); // expect: true
        System.out.println(orphan.loadClass(PLUGIN) == copy); // expect: true
        System.out.println(orphan.loadClass("java.lang.String").getClassLoader()); // expect: null
        System.out.println(new Finder(orphan).loadClass(PLUGIN) == copy); // expect: true

        try {
            orphan.loadClass("no.Such"); // expect: findClass no.Such
        } catch (ClassNotFoundException e) {
            System.out.println(e); // expect: java.lang.ClassNotFoundException: no.Such
        }

        ClassLoader childFirst = new ClassLoader(APPLICATION) {
            @Override
            public Class<?> loadClass(String name) throws ClassNotFoundException {
                System.out.println("loadClass " + name);
                if (!name.startsWith("Delegation")) return super.loadClass(name);
                byte[] bytes = Isolating.bytesOf(name);
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
        Class<?> another = Class.forName(PLUGIN, false, childFirst);
        // expect: loadClass Delegation$Plugin
        // expect: loadClass Delegation$Base
        // expect: loadClass java.lang.Object
        System.out.println(Class.forName(PLUGIN, false, childFirst) == another); // expect: true
        System.out.println(another.getSuperclass() == Base.class); // expect: false
    }
}
