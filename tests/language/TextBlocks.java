// A text block loses its common indentation, which its closing delimiter takes part in.
public class TextBlocks {
    static String show(String text) {
        return "[" + text.replace('\n', '|').replace('\t', '>') + "]";
    }

    public static void main(String[] args) {
        String plain = """
            one
              "two"

            three""";
        String shifted = """
                deep
            """;
        String escaped = """
            joined \
            line\s
            \"""\ttab
            """;
        System.out.println(show(plain)); // expect: [one|  "two"||three]
        System.out.println(show(shifted)); // expect: [    deep|]
        System.out.println(show(escaped)); // expect: [joined line |""">tab|]
    }
}
