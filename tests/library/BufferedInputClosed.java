import java.io.*;

public class BufferedInputClosed {
    public static void main(String[] args) throws IOException {
        InputStream closed = new BufferedInputStream(new ByteArrayInputStream(new byte[2]));
        closed.read();
        closed.close();
        // Class loaders wrap a resource that may be missing, and count on an IOException.
        for (InputStream each : new InputStream[] {closed, new BufferedInputStream(null)}) {
            try (each) {
                each.read();
            } catch (IOException e) {
                System.out.println(e);
            }
        }
    }
}
