// A case label is a constant.
public class CaseNotConstant {
    public static void main(String[] args) {
        int one = 1;
        switch (args.length) {
            case one: break; // error:
        }
    }
}
