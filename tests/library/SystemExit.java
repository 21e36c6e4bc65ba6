// `System.exit` ends the program at once with its status, and output is not lost.
// exit: 3
public class SystemExit {
    public static void main(String[] args) {
        try {
            System.out.println("leaving"); // expect: leaving
            System.exit(3);
        } finally {
            System.out.print("never");
        }
    }
}
