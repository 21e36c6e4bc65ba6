public class SwitchedOff {
    static int length(String text) {
        Object boxed = text?.length(); // error: needs `--enable-preview`
        become length(text); // error: needs `--enable-preview`
    }
}
