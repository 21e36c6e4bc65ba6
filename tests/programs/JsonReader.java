// Parses JSON and prints it indented.
import java.util.*;

public class JsonReader {
    static class ParseError extends RuntimeException {
        ParseError(String what, int at) { super(what + " at offset " + at); }
    }
    private final String s;
    private int i;
    JsonReader(String s) { this.s = s; }
    void ws() { while (i < s.length() && Character.isWhitespace(s.charAt(i))) i++; }
    boolean eat(char c) { ws(); if (i < s.length() && s.charAt(i) == c) { i++; return true; } return false; }
    void need(char c) { if (!eat(c)) throw new ParseError("expected '" + c + '\'', i); }
    Object value() {
        if (eat('{')) {
            var m = new LinkedHashMap<String, Object>();
            if (!eat('}')) { do { String k = (String) value(); need(':'); m.put(k, value()); } while (eat(',')); need('}'); }
            return m;
        }
        if (eat('[')) {
            List<Object> l = new ArrayList<>();
            if (!eat(']')) { do l.add(value()); while (eat(',')); need(']'); }
            return l;
        }
        if (eat('"')) {
            var b = new StringBuilder();
            for (char c; (c = s.charAt(i++)) != '"'; )
                b.append(c != '\\' ? c : switch (c = s.charAt(i++)) {
                    case 'n' -> '\n';
                    case 'u' -> (char) Integer.parseInt(s, i, i += 4, 16);
                    default -> c;
                });
            return b.toString();
        }
        for (Boolean b : new Boolean[] {true, false, null})
            if (s.startsWith(String.valueOf(b), i)) { i += ("" + b).length(); return b; }
        int from = i;
        while (i < s.length() && "+-.eE0123456789".indexOf(s.charAt(i)) != -1) i++;
        String n = s.substring(from, i);
        return n.contains(".") ? (Object) Double.valueOf(n) : Long.decode(n);
    }
    @SuppressWarnings("unchecked")
    static void pretty(Object o, String pad, Appendable out) throws java.io.IOException {
        if (o instanceof Map<?, ?> m && !m.isEmpty()) {
            out.append("{\n");
            for (Iterator<? extends Map.Entry<?, ?>> it = m.entrySet().iterator(); it.hasNext(); ) {
                Map.Entry<?, ?> e = it.next();
                out.append(pad + "  " + e.getKey()).append(": ");
                pretty(e.getValue(), pad + "  ", out);
                out.append(it.hasNext() ? ",\n" : "\n");
            }
            out.append(pad).append('}');
        } else if (o instanceof CharSequence cs) out.append('"').append(cs.toString().replace("\n", "\\n")).append('"');
        else out.append(Objects.toString(o, "nil"));
    }
    public static void main(String[] args) throws Exception {
        pretty(new JsonReader("{\"a\": [1, 2.5e3, null], \"b\": {\"c\": \"x\\u00e9\\n\", \"d\": null}, \"e\": {}}").value(), "", System.out);
        for (String bad : Set.of("[1 2]"))
            try { new JsonReader(bad).value(); } catch (ParseError e) { System.out.println("\n" + e); }
        try { new JsonReader("[,]").value(); } catch (IllegalArgumentException e) { System.out.println(e); }
    }
}
