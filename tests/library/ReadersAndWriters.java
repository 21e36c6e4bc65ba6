// Text survives encoding, buffering and decoding, wherever the blocks happen to end.
// stress: --gc-every 101 --verify-heap
import java.io.*;
import java.nio.charset.StandardCharsets;

public class ReadersAndWriters {
    /** Gives one byte for each read, so that every character is cut in pieces. */
    static InputStream trickle(byte[] bytes) {
        return new ByteArrayInputStream(bytes) {
            public int read(byte[] target, int offset, int length) {
                return super.read(target, offset, Math.min(length, 1));
            }
        };
    }

    public static void main(String[] args) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(bytes, "UTF-8"), 3))) {
            for (char unit : "é堆😀\r\n".toCharArray()) out.print(unit);
            out.printf("%5.1f\r", 2.25).println();
            out.append("end");
        }
        System.out.println(bytes.size()); // expect: 21

        BufferedReader in = new BufferedReader(new InputStreamReader(trickle(bytes.toByteArray())), 2);
        System.out.println(in.readLine().equals("é堆😀")); // expect: true
        System.out.println("[" + in.readLine() + "]" + (char) in.read() + in.readLine() + in.readLine()); // expect: [  2.3]endnull
        in.close();
        try {
            in.readLine();
        } catch (IOException e) {
            System.out.println(e.getMessage()); // expect: Stream closed
        }

        byte[] latin = "é😀".getBytes(StandardCharsets.ISO_8859_1);
        System.out.println(latin.length + " " + latin[0] + " " + (char) latin[1]); // expect: 2 -23 ?

        InputStream buffered = new BufferedInputStream(new ByteArrayInputStream(new byte[] {1, 2, 3, 4, 5, -1}), 2);
        System.out.println(buffered.read() + " " + buffered.readNBytes(3).length + " " + buffered.skip(1) + " " + buffered.read()); // expect: 1 3 1 255

        StringWriter text = new StringWriter();
        new PrintWriter(text).format("%s-%d", "a", 1).print(true);
        System.out.println(text); // expect: a-1true

        PrintWriter held = new PrintWriter(System.out);
        held.println("second");
        System.out.println("first"); // expect: first
        held.flush(); // expect: second
    }
}
