package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** The forerunner of {@link ArrayList}, with its older method names and exceptions. */
public class Vector<E> extends AbstractList<E> implements RandomAccess, Cloneable, Serializable {
    ArrayList<E> elements;

    public Vector() {
        elements = new ArrayList<>();
    }

    public Vector(int capacity) {
        elements = new ArrayList<>(capacity);
    }

    public Vector(Collection<? extends E> source) {
        elements = new ArrayList<>(source);
    }

    public int size() {
        return elements.size();
    }

    public E get(int index) {
        return elements.get(checked(index));
    }

    public E set(int index, E element) {
        return elements.set(checked(index), element);
    }

    public boolean add(E element) {
        modCount++;
        return elements.add(element);
    }

    public void add(int index, E element) {
        if (index > size()) throw new ArrayIndexOutOfBoundsException(index + " > " + size());
        modCount++;
        elements.add(index, element);
    }

    public boolean addAll(Collection<? extends E> source) {
        modCount++;
        return elements.addAll(source);
    }

    public E remove(int index) {
        modCount++;
        return elements.remove(checked(index));
    }

    protected void removeRange(int from, int to) {
        modCount++;
        elements.removeRange(from, to);
    }

    public boolean removeIf(Predicate<? super E> filter) {
        modCount++;
        return elements.removeIf(filter);
    }

    public Object clone() {
        Vector<E> copy = (Vector<E>) shallowCopy();
        copy.elements = new ArrayList<>(elements);
        return copy;
    }

    public E elementAt(int index) {
        return get(below(index));
    }

    public E firstElement() {
        return getFirst();
    }

    public E lastElement() {
        return getLast();
    }

    public void addElement(E element) {
        add(element);
    }

    public void insertElementAt(E element, int index) {
        add(index, element);
    }

    public void setElementAt(E element, int index) {
        set(below(index), element);
    }

    public boolean removeElement(Object element) {
        return remove(element);
    }

    public void removeElementAt(int index) {
        remove(below(index));
    }

    /** Cuts the vector short, or pads it with nulls. */
    public void setSize(int size) {
        if (size < 0) throw new ArrayIndexOutOfBoundsException(size);
        if (size < size()) removeRange(size, size());
        while (size() < size) add(null);
    }

    public void removeAllElements() {
        clear();
    }

    public Enumeration<E> elements() {
        return Collections.enumeration(this);
    }

    /** The older methods word their exception differently. */
    private int below(int index) {
        if (index >= size()) throw new ArrayIndexOutOfBoundsException(index + " >= " + size());
        return index;
    }

    private int checked(int index) {
        if (index < 0 || index >= elements.size()) throw new ArrayIndexOutOfBoundsException(index);
        return index;
    }
}
