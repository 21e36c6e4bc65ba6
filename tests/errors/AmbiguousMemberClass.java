public class AmbiguousMemberClass {
    interface Left { class Part {} }

    interface Right { class Part {} }

    class Both implements Left, Right {
        Part part; // error: ambiguous
    }
}
