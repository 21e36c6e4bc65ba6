// File names, paths and URLs are taken apart and put together without looking at the disk.
import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.nio.file.Paths;

public class PathsAndUrls {
    public static void main(String[] args) throws Exception {
        File file = new File("/no such//folder/", "A.class");
        System.out.println(file + " " + file.getName() + " " + file.getParentFile().getParent()); // expect: /no such/folder/A.class A.class /no such
        URL url = file.toURI().toURL();
        System.out.println(url); // expect: file:/no%20such/folder/A.class
        System.out.println(new File(url.toURI()).equals(file) + " " + file.toPath().toUri()); // expect: true file:///no%20such/folder/A.class

        Path path = Paths.get("a", "", "b").resolve("../../../c/./d");
        System.out.println(path.normalize() + " " + path.getFileName() + " " + path.resolve("/e")); // expect: ../c/d d /e
        try {
            new URL("plugins/");
        } catch (MalformedURLException e) {
            System.out.println(e.getMessage()); // expect: no protocol: plugins/
        }

        try (URLClassLoader loader = new URLClassLoader(new URL[] {new URL("file:///no-such-folder/")})) {
            System.out.println(loader.loadClass("java.lang.String") == String.class); // expect: true
            loader.loadClass("a.Missing");
        } catch (ClassNotFoundException e) {
            System.out.println(e.getMessage()); // expect: a.Missing
        }
    }
}
