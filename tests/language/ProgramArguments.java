// Words after the file name reach `main`.
// args: one -two 3
public class ProgramArguments {
    public static void main(String[] args) {
        System.out.println(args.length + " " + String.join("|", args)); // expect: 3 one|-two|3
    }
}
