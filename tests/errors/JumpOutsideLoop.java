// `break` and `continue` need something to leave.
public class JumpOutsideLoop {
    public static void main(String[] args) {
        if (args.length == 1) break; // error:
        if (args.length == 2) continue; // error:
    }
}
