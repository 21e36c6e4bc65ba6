// Strings, builders and buffers are all character sequences.
public class StringBufferAndCharSequence {
    public static void main(String[] args) {
        CharSequence[] sequences = {"abc", new StringBuilder("de"), new StringBuffer().append(1).insert(0, "fg").reverse()};
        for (CharSequence sequence : sequences) System.out.println(sequence.length() + " " + sequence.charAt(1) + " " + sequence.subSequence(0, 2) + " " + sequence.isEmpty());
        // expect: 3 b ab false
        // expect: 2 e de false
        // expect: 3 g 1g false
    }
}
