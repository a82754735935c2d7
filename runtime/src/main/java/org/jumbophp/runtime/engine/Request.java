package org.jumbophp.runtime.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.object.ObjectStore;
import org.jumbophp.runtime.os.Disk;
import org.jumbophp.runtime.os.FileSystem;
import org.jumbophp.runtime.os.ProcessState;

/**
 * One run of PHP, isolated from every other in the JVM. It owns the globals, and the numbered slots in which shared code
 * and classes keep what differs between requests. {@link Lifecycle} runs it.
 */
public final class Request {

    private static final AtomicInteger RUNNING = new AtomicInteger();
    private static final int PAGE_BITS = 8;
    private static final int PAGE_SIZE = 1 << PAGE_BITS;

    public final Sapi sapi;
    public final CoreGlobals core;
    public final CompilerGlobals compiler;
    public final ExecutorGlobals executor;
    public final ObjectStore objects = new ObjectStore();
    public final Output output;
    public final ProcessState os;
    public final long startNanoseconds = System.nanoTime();

    private @Nullable Object[] @Nullable [] slotPages = new Object[4][];

    /** The slots that hold this request's value themselves, or null unless it leads. */
    @Nullable
    List<RequestSlot> ledSlots;

    private final List<RequestSlot> pinnedSlots = new ArrayList<>();
    private volatile boolean hasEnded;

    /**
     * Prepares a request.
     *
     * @param settings ini values that override the defaults, one byte per char
     * @param packedUnits the compiled files of the running jar, if any
     */
    public Request(Sapi sapi, Map<String, String> settings, @Nullable PackedUnits packedUnits) {
        this.sapi = sapi;
        FileSystem files = packedUnits == null ? Disk.INSTANCE : packedUnits.fileSystem();
        os = new ProcessState(files, sapi.workingDirectory(), sapi.environment());
        core = new CoreGlobals(settings);
        compiler = new CompilerGlobals(packedUnits);
        executor = new ExecutorGlobals(this);
        output = new Output(this);
    }

    public static Request current() {
        return Thread.currentThread() instanceof PhpThread thread ? thread.request : ThreadBinding.current().request;
    }

    /** Null where no PHP is running, as while a build folds constants. */
    public static @Nullable Request currentOrNull() {
        return current();
    }

    /** Makes a request the current one of this thread, and returns the one that was. */
    public static @Nullable Request bind(@Nullable Request request) {
        if (Thread.currentThread() instanceof PhpThread thread) {
            Request previous = thread.request;
            thread.request = request;
            return previous;
        }
        return ThreadBinding.current().exchange(request);
    }

    /** A request leads if no other is running as it starts, so a busy server has no leader to write shared memory. */
    void begin() {
        ledSlots = RUNNING.getAndIncrement() == 0 ? new ArrayList<>() : null;
    }

    void end() {
        for (RequestSlot slot : ledSlots == null ? List.<RequestSlot>of() : ledSlots) {
            slot.forgetLeader();
        }
        ledSlots = null;
        hasEnded = true;
        RUNNING.decrementAndGet();
    }

    public boolean hasEnded() {
        return hasEnded;
    }

    /** Keeps a slot from being collected, so that no other gets its number while this request has a value under it. */
    void pin(RequestSlot slot) {
        pinnedSlots.add(slot);
    }

    @Nullable
    Object slot(int slot) {
        int page = slot >>> PAGE_BITS;
        Object[] values = page < slotPages.length ? slotPages[page] : null;
        return values == null ? null : values[slot & PAGE_SIZE - 1];
    }

    void setSlot(int slot, @Nullable Object value) {
        int page = slot >>> PAGE_BITS;
        if (page >= slotPages.length) {
            slotPages = Arrays.copyOf(slotPages, page + 16);
        }
        if (slotPages[page] == null) {
            slotPages[page] = new Object[PAGE_SIZE];
        }
        slotPages[page][slot & PAGE_SIZE - 1] = value;
    }
}
