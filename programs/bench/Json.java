// Parsing and string building: writes a nested document as JSON and reads it back.
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

public class Json {
    static final int ROUNDS = 190;

    static class Parser {
        private final String text;
        private int position;

        Parser(String text) {
            this.text = text;
        }

        Object value() {
            return switch (peek()) {
                case '{' -> object();
                case '[' -> array();
                case '"' -> string();
                case 't' -> keyword("true", true);
                case 'f' -> keyword("false", false);
                default -> number();
            };
        }

        private Map<String, Object> object() {
            Map<String, Object> members = new LinkedHashMap<>();
            expect('{');
            while (!accept('}')) {
                String name = string();
                expect(':');
                members.put(name, value());
                accept(',');
            }
            return members;
        }

        private List<Object> array() {
            List<Object> items = new ArrayList<>();
            expect('[');
            while (!accept(']')) {
                items.add(value());
                accept(',');
            }
            return items;
        }

        private String string() {
            expect('"');
            StringBuilder result = new StringBuilder();
            for (char c = next(); c != '"'; c = next()) result.append(c == '\\' ? next() : c);
            return result.toString();
        }

        private Integer number() {
            int start = position;
            while (Character.isDigit(text.charAt(position))) position++;
            return Integer.parseInt(text.substring(start, position));
        }

        private Boolean keyword(String word, boolean value) {
            position += word.length();
            return value;
        }

        private char next() { return text.charAt(position++); }

        private char peek() {
            while (text.charAt(position) == ' ') position++;
            return text.charAt(position);
        }

        private boolean accept(char wanted) {
            if (peek() != wanted) return false;
            position++;
            return true;
        }

        private void expect(char wanted) {
            if (!accept(wanted)) throw new IllegalStateException("expected " + wanted + " at " + position);
        }
    }

    static void write(Object value, StringBuilder out) {
        if (value instanceof Map<?, ?> members) {
            out.append('{');
            String separator = "";
            for (Map.Entry<?, ?> member : members.entrySet()) {
                write(member.getKey(), out.append(separator));
                write(member.getValue(), out.append(": "));
                separator = ", ";
            }
            out.append('}');
        } else if (value instanceof List<?> items) {
            out.append('[');
            for (int i = 0; i < items.size(); i++) write(items.get(i), i == 0 ? out : out.append(", "));
            out.append(']');
        } else if (value instanceof String text) {
            out.append('"').append(text.replace("\"", "\\\"")).append('"');
        } else {
            out.append(value);
        }
    }

    static Map<String, Object> customer(int id) {
        Map<String, Object> customer = new LinkedHashMap<>();
        customer.put("id", id * 7919);
        customer.put("name", "Customer \"" + id + "\" of branch " + id % 13);
        customer.put("active", id % 3 == 0);
        customer.put("orders", List.of(id, id * id, List.of("gift", "express")));
        if (id % 4 == 1) customer.put("referrer", customer(id / 2));
        return customer;
    }

    public static void main(String[] args) {
        List<Object> customers = new ArrayList<>();
        for (int id = 0; id < 200; id++) customers.add(customer(id));
        Object document = customers;
        long characters = 0;
        for (int round = 0; round < ROUNDS; round++) {
            StringBuilder text = new StringBuilder();
            write(document, text);
            characters += text.length();
            document = new Parser(text.toString()).value();
        }
        System.out.println(characters + " characters, intact " + document.equals(customers) + ", hash " + document.hashCode());
    }
}
