// flags: -Xmx40m
// The program's own class files can be found by URL, and so loaded a second time.
import java.net.URL;
import java.net.URLClassLoader;

public class Resources {
    public static class Plugin {}

    public static void main(String[] args) throws Exception {
        ClassLoader application = Resources.class.getClassLoader();
        URL file = Resources.class.getResource("Resources$Plugin.class");
        System.out.println(file.equals(application.getResource("Resources$Plugin.class"))); // expect: true
        System.out.println(file.openStream().readAllBytes().length > 0); // expect: true
        System.out.println(application.getResource("missing.txt")); // expect: null

        ClassLoader second = new URLClassLoader("second", new URL[] {application.getResource("")}, null);
        Object plugin = second.loadClass("Resources$Plugin").getDeclaredConstructor().newInstance();
        System.out.println(second.getResourceAsStream("Resources.class") != null); // expect: true
        try {
            System.out.println((Plugin) plugin);
        } catch (ClassCastException e) {
            System.out.println(e.getMessage().contains("of loader 'second' @")); // expect: true
        }
        System.out.println(application.toString().split("@")[0]);
        // expect: jdk.internal.loader.ClassLoaders$AppClassLoader
    }
}
