package java.lang;

import java.io.Serializable;

/** A {@link StringBuilder} under its older name. With one thread, there is nothing to lock. */
public final class StringBuffer implements Serializable, Comparable<StringBuffer>, CharSequence, Appendable {
    private final StringBuilder builder;

    public StringBuffer() {
        builder = new StringBuilder();
    }

    public StringBuffer(int capacity) {
        builder = new StringBuilder(capacity);
    }

    public StringBuffer(CharSequence text) {
        builder = new StringBuilder(text);
    }

    public StringBuffer append(String text) {
        builder.append(text);
        return this;
    }

    public StringBuffer append(Object object) {
        builder.append(object);
        return this;
    }

    public StringBuffer append(CharSequence text) {
        builder.append(text);
        return this;
    }

    public StringBuffer append(CharSequence text, int start, int end) {
        builder.append(text, start, end);
        return this;
    }

    public StringBuffer append(char[] chars) {
        builder.append(chars);
        return this;
    }

    public StringBuffer append(char[] chars, int offset, int length) {
        builder.append(chars, offset, length);
        return this;
    }

    public StringBuffer append(boolean truth) {
        builder.append(truth);
        return this;
    }

    public StringBuffer append(char c) {
        builder.append(c);
        return this;
    }

    public StringBuffer append(int number) {
        builder.append(number);
        return this;
    }

    public StringBuffer append(long number) {
        builder.append(number);
        return this;
    }

    public StringBuffer append(float number) {
        builder.append(number);
        return this;
    }

    public StringBuffer append(double number) {
        builder.append(number);
        return this;
    }

    public StringBuffer appendCodePoint(int codePoint) {
        builder.appendCodePoint(codePoint);
        return this;
    }

    public StringBuffer repeat(CharSequence text, int times) {
        builder.repeat(text, times);
        return this;
    }

    public StringBuffer insert(int offset, Object object) {
        builder.insert(offset, object);
        return this;
    }

    public StringBuffer insert(int offset, char[] chars) {
        builder.insert(offset, chars);
        return this;
    }

    public StringBuffer insert(int offset, char c) {
        builder.insert(offset, c);
        return this;
    }

    public StringBuffer insert(int offset, long number) {
        builder.insert(offset, number);
        return this;
    }

    public StringBuffer insert(int offset, float number) {
        builder.insert(offset, number);
        return this;
    }

    public StringBuffer insert(int offset, double number) {
        builder.insert(offset, number);
        return this;
    }

    public StringBuffer delete(int start, int end) {
        builder.delete(start, end);
        return this;
    }

    public StringBuffer deleteCharAt(int index) {
        builder.deleteCharAt(index);
        return this;
    }

    public StringBuffer replace(int start, int end, String text) {
        builder.replace(start, end, text);
        return this;
    }

    public StringBuffer reverse() {
        builder.reverse();
        return this;
    }

    public void setCharAt(int index, char c) {
        builder.setCharAt(index, c);
    }

    public void setLength(int length) {
        builder.setLength(length);
    }

    public void ensureCapacity(int capacity) {
        builder.ensureCapacity(capacity);
    }

    public void trimToSize() {
        builder.trimToSize();
    }

    public int length() {
        return builder.length();
    }

    public int capacity() {
        return builder.capacity();
    }

    public char charAt(int index) {
        return builder.charAt(index);
    }

    public int codePointAt(int index) {
        return builder.codePointAt(index);
    }

    public int indexOf(String text) {
        return builder.indexOf(text);
    }

    public int indexOf(String text, int from) {
        return builder.indexOf(text, from);
    }

    public int lastIndexOf(String text) {
        return builder.lastIndexOf(text);
    }

    public int lastIndexOf(String text, int from) {
        return builder.lastIndexOf(text, from);
    }

    public String substring(int start) {
        return builder.substring(start);
    }

    public String substring(int start, int end) {
        return builder.substring(start, end);
    }

    public CharSequence subSequence(int start, int end) {
        return builder.subSequence(start, end);
    }

    public String toString() {
        return builder.toString();
    }

    public int compareTo(StringBuffer other) {
        return builder.compareTo(other.builder);
    }
}
