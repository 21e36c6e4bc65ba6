// Reading a file that does not exist throws.
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class MissingFiles {
    public static void main(String[] args) {
        System.out.println(new File("no-such-folder/Absent.class").exists() + " " + new File("no-such-folder", "Absent.class").getName());
        // expect: false Absent.class
        try {
            new FileInputStream("no-such-folder/Absent.class");
        } catch (IOException e) {
            System.out.println(e);
            // expect: java.io.FileNotFoundException: no-such-folder/Absent.class (No such file or directory)
        }
        try {
            Files.readAllBytes(Path.of("no-such-folder", "Absent.class"));
        } catch (IOException e) {
            System.out.println(e); // expect: java.nio.file.NoSuchFileException: no-such-folder/Absent.class
        }
    }
}
