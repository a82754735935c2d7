package org.jumbophp.runtime.ext.standard;

/**
 * PHP's sort: quicksort that leaves short runs to insertion. It makes the same comparisons in the same order, so an
 * inconsistent comparator gives the same result as on PHP. Items are numbers, and equal ones keep their order.
 */
public abstract class HybridSort {
    private static final int SHORT_RUN = 16;
    private static final int LONG_RUN = 1024;
    /** Up to this many items have a fixed sequence of comparisons. */
    private static final int NETWORK = 5;

    private int[] items = {};

    /** Compares two items. Only the sign matters. */
    protected abstract int compare(int first, int second);

    /** Sorts ascending numbers in place, and returns them. */
    public final int[] sort(int[] numbers) {
        items = numbers;
        sort(0, numbers.length);
        return numbers;
    }

    /** Whether the item at one index belongs after the item at another. */
    private boolean after(int i, int j) {
        int first = items[i];
        int second = items[j];
        int order = compare(first, second);
        return order > 0 || (order == 0 && first > second);
    }

    private void swap(int i, int j) {
        int item = items[i];
        items[i] = items[j];
        items[j] = item;
    }

    private boolean swapIfAfter(int i, int j) {
        boolean swaps = after(i, j);
        if (swaps) {
            swap(i, j);
        }
        return swaps;
    }

    private void sort(int from, int to) {
        int start = from;
        int end = to;
        while (end - start > SHORT_RUN) {
            int split = partition(start, end);
            if (split - start < end - split - 1) {
                sort(start, split);
                start = split + 1;
            } else {
                sort(split + 1, end);
                end = split;
            }
        }
        sortShort(start, end);
    }

    /** Returns where the pivot ends up. */
    private int partition(int start, int end) {
        int half = (end - start) / 2;
        int middle = start + half;
        if (end - start >= LONG_RUN) {
            sortFive(start, start + half / 2, middle, middle + half / 2, end - 1);
        } else {
            sortThree(start, middle, end - 1);
        }
        int pivot = start + 1;
        swap(pivot, middle);
        int low = pivot + 1;
        int high = end - 1;
        while (low < high) {
            if (!after(pivot, low)) {
                do {
                    high--;
                } while (low < high && after(high, pivot));
                if (low == high) {
                    break;
                }
                swap(low, high);
            }
            low++;
        }
        swap(pivot, low - 1);
        return low - 1;
    }

    private void sortShort(int start, int end) {
        switch (end - start) {
            case 0, 1 -> {}
            case 2 -> swapIfAfter(start, start + 1);
            case 3 -> sortThree(start, start + 1, start + 2);
            case 4 -> sortFour(start, start + 1, start + 2, start + 3);
            case NETWORK -> sortFive(start, start + 1, start + 2, start + 3, start + 4);
            default -> {
                for (int next = start + 1; next < end; next++) {
                    if (after(next - 1, next)) {
                        moveBack(
                                next,
                                next - start <= NETWORK ? placeBySteps(start, next) : placeByStrides(start, next));
                    }
                }
            }
        }
    }

    private int placeBySteps(int start, int next) {
        int place = next - 1;
        while (place > start && after(place - 1, next)) {
            place--;
        }
        return place;
    }

    private int placeByStrides(int start, int next) {
        int place = next - 1;
        while (place > start + 1) {
            place -= 2;
            if (!after(place, next)) {
                return after(place + 1, next) ? place + 1 : place + 2;
            }
        }
        return place == start || !after(next, start) ? start : start + 1;
    }

    private void moveBack(int from, int to) {
        int item = items[from];
        for (int i = from; i > to; i--) {
            items[i] = items[i - 1];
        }
        items[to] = item;
    }

    private void sortThree(int a, int b, int c) {
        if (!after(a, b)) {
            if (swapIfAfter(b, c)) {
                swapIfAfter(a, b);
            }
        } else if (!after(c, b)) {
            swap(a, c);
        } else {
            swap(a, b);
            swapIfAfter(b, c);
        }
    }

    private void sortFour(int a, int b, int c, int d) {
        sortThree(a, b, c);
        if (swapIfAfter(c, d) && swapIfAfter(b, c)) {
            swapIfAfter(a, b);
        }
    }

    private void sortFive(int a, int b, int c, int d, int e) {
        sortFour(a, b, c, d);
        if (swapIfAfter(d, e) && swapIfAfter(c, d) && swapIfAfter(b, c)) {
            swapIfAfter(a, b);
        }
    }
}
