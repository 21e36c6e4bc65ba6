// flags: -Xmx40m
// log: unloading class Liveness$Plugin 0x
// What keeps a loader alive, and what does not.
import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.util.function.Supplier;
import support.Isolating;

public class Liveness {
    static final String PLUGIN = "Liveness$Plugin", USER = "Liveness$User";

    public static class Plugin implements Supplier<Runnable> {
        static final Plugin INSTANCE = new Plugin();
        static final ClassLoader OWN_LOADER = Plugin.class.getClassLoader();

        public Runnable get() {
            return () -> {};
        }

        public static void runInside() {
            Liveness.held = null;
            System.out.println("running method: " + Liveness.survives());
        }
    }

    public static class User extends Plugin {}

    interface Hold {
        Object take(Isolating loader) throws Exception;
    }

    public static Object held;
    static WeakReference<ClassLoader> watched;

    public static boolean survives() {
        System.gc();
        return watched.get() != null;
    }

    static void hold(Hold hold) throws Exception {
        Isolating loader = new Isolating(PLUGIN);
        loader.make(PLUGIN);
        watched = new WeakReference<>(loader);
        held = hold.take(loader);
    }

    static void check(String what, Hold hold) throws Exception {
        hold(hold);
        boolean whileHeld = survives();
        held = null;
        System.out.println(what + ": " + whileHeld + ", then " + survives());
    }

    /** A loader that is no child of {@code other}, and yet has resolved a class of it. */
    static ClassLoader userOf(Isolating other) throws Exception {
        Isolating[] lent = {other};
        Isolating user = new Isolating(USER) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                return name.equals(PLUGIN) ? lent[0].loadClass(name) : super.loadClass(name, resolve);
            }
        };
        user.loadClass(USER);
        lent[0] = null;
        return user;
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) throws Exception {
        check("loader", loader -> loader); // expect: loader: true, then false
        check("class", loader -> loader.loadClass(PLUGIN)); // expect: class: true, then false
        check("instance", loader -> loader.make(PLUGIN)); // expect: instance: true, then false
        check("array", loader -> Array.newInstance(loader.loadClass(PLUGIN), 0, 0)); // expect: array: true, then false
        check("lambda", loader -> ((Supplier<Runnable>) loader.make(PLUGIN)).get()); // expect: lambda: true, then false
        check("method", loader -> loader.loadClass(PLUGIN).getMethod("get")); // expect: method: true, then false
        check("child", loader -> new Isolating(loader)); // expect: child: true, then false
        check("resolver", Liveness::userOf); // expect: resolver: true, then false
        check("parent", loader -> loader.getParent()); // expect: parent: false, then false
        check("name", loader -> loader.loadClass(PLUGIN).getName()); // expect: name: false, then false

        hold(loader -> loader.loadClass(PLUGIN));
        ((Class<?>) held).getMethod("runInside").invoke(null); // expect: running method: true
        System.out.println(survives()); // expect: false
    }
}
