// `print` has a form for every type, and a stream can write into memory.
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

public class PrintStreamOverloads {
    public static void main(String[] args) {
        System.out.print('a');
        System.out.print(1L);
        System.out.print(0.1f);
        System.out.print(new char[] {'b', 'c'});
        System.out.print((Object) null);
        System.out.println(); // expect: a10.1bcnull
        ByteArrayOutputStream memory = new ByteArrayOutputStream();
        PrintStream stream = new PrintStream(memory);
        stream.printf("%d é", 7).print(true);
        stream.flush();
        memory.write('!');
        System.out.println(memory + " " + memory.size() + " " + memory.toByteArray()[0]); // expect: 7 étrue! 9 55
    }
}
