// indent and stripIndent, on every kind of line end.
public class StringIndentation {
    static void show(String text) {
        System.out.println("[" + text.replace("\n", "|") + "]");
    }

    public static void main(String[] args) {
        for (String text : new String[] {"", "a", " a\n\n   b\n", "  a \r\n    b\r  ", "\ta\n\t b"}) {
            show(text.indent(2));
            show(text.indent(-1));
            show(text.stripIndent());
        }
    }
}
