package android.util;

public class SparseArray<E> {
    public int size() { return 0; }
}
