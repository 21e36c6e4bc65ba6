// A `BufferedReader` reads standard input by lines, and gives null at its end.
import java.io.BufferedReader;
import java.io.InputStreamReader;

public class BufferedReaderLines {
    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        System.out.println((char) reader.read()); // expect: f
        for (String line; (line = reader.readLine()) != null; ) System.out.println("[" + line + "]");
        // expect: [irst]
        // expect: []
        // expect: [  日本語]
    }
}
