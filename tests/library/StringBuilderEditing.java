// A `StringBuilder` is edited in place.
public class StringBuilderEditing {
    public static void main(String[] args) {
        StringBuilder text = new StringBuilder("hello");
        System.out.println(text.append(' ').append(1).append(2L).append(0.5).append(0.25f).append(true).append((String) null).append(new char[] {'!'}));
        // expect: hello 120.50.25truenull!
        text.setLength(5);
        System.out.println(text.insert(0, "oh ").insert(2, 1).deleteCharAt(0).replace(0, 2, "why").delete(7, 99));
        // expect: why hel
        text.setCharAt(0, 'W');
        System.out.println(text.append(text) + " " + text.indexOf("hel") + " " + text.lastIndexOf("W") + " " + text.substring(4, 6) + " " + text.length());
        // expect: Why helWhy hel 4 7 he 14
        try {
            text.deleteCharAt(50);
        } catch (IndexOutOfBoundsException e) {
            System.out.println(e.getClass().getSimpleName()); // expect: StringIndexOutOfBoundsException
        }
    }
}
