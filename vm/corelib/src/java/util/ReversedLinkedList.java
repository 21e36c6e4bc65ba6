package java.util;

/** A linked list seen from its end. Java types the view as a linked list; it has no nodes. */
final class ReversedLinkedList<E> extends LinkedList<E> {
    private final LinkedList<E> list;
    private final List<E> view;

    ReversedLinkedList(LinkedList<E> list) {
        this.list = list;
        view = new ReversedList<>(list);
    }

    public int size() {
        return list.size();
    }

    public boolean isEmpty() {
        return list.isEmpty();
    }

    public E get(int index) {
        return view.get(index);
    }

    public E set(int index, E element) {
        return view.set(index, element);
    }

    public boolean add(E element) {
        return view.add(element);
    }

    public void add(int index, E element) {
        view.add(index, element);
    }

    public void addFirst(E element) {
        list.addLast(element);
    }

    public void addLast(E element) {
        list.addFirst(element);
    }

    public boolean addAll(Collection<? extends E> source) {
        return view.addAll(size(), source);
    }

    public boolean addAll(int index, Collection<? extends E> source) {
        return view.addAll(index, source);
    }

    public E getFirst() {
        return list.getLast();
    }

    public E getLast() {
        return list.getFirst();
    }

    public E peekFirst() {
        return list.peekLast();
    }

    public E peekLast() {
        return list.peekFirst();
    }

    public E pollFirst() {
        return list.pollLast();
    }

    public E pollLast() {
        return list.pollFirst();
    }

    public E removeFirst() {
        return list.removeLast();
    }

    public E removeLast() {
        return list.removeFirst();
    }

    public E remove(int index) {
        return view.remove(index);
    }

    public void clear() {
        list.clear();
    }

    public Iterator<E> iterator() {
        return list.descendingIterator();
    }

    public ListIterator<E> listIterator(int index) {
        return view.listIterator(index);
    }

    public LinkedList<E> reversed() {
        return list;
    }
}
