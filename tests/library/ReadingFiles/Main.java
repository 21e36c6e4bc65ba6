// Files are read whole, in pieces, by lines and as a loader's resources.
import java.io.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) throws IOException {
        File folder = new File("data");
        File notes = folder.listFiles()[0];
        System.out.println(notes + " " + notes.length() + " " + notes.isFile() + " " + notes.list()); // expect: data/notes.txt 18 true null
        System.out.println(Files.readAllLines(notes.toPath()).get(1).length()); // expect: 4
        System.out.println(new Scanner(notes).next()); // expect: first

        try (InputStream in = new FileInputStream(notes)) {
            byte[] rest = new byte[32];
            System.out.println((char) in.read() + " " + in.available() + " " + in.read(rest) + " " + in.read()); // expect: f 17 17 -1
        }
        try {
            new FileInputStream(folder);
        } catch (FileNotFoundException e) {
            System.out.println(e.getMessage()); // expect: data (Is a directory)
        }

        URLClassLoader loader = new URLClassLoader(new URL[] {folder.toURI().toURL()}, null);
        byte[] resource = loader.getResourceAsStream("notes.txt").readAllBytes();
        System.out.println(Arrays.equals(resource, Files.readAllBytes(Path.of("data", "notes.txt")))); // expect: true
        System.out.println(loader.getResource("../Main.java")); // expect: null
    }
}
