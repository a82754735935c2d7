package org.jumbophp.runtime.ext.curl;

import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Flow;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.PhpString;

/** One request on its way. The client's threads queue what comes: a head, pieces of the body, and then the end. */
final class Exchange implements Flow.Subscriber<List<ByteBuffer>> {
    static final Object END = new Object();

    private final Queue<Object> events = new ConcurrentLinkedQueue<>();
    private final Semaphore signal;
    private final CompletableFuture<HttpResponse<Void>> response;
    private volatile Flow.@Nullable Subscription subscription;

    Exchange(HttpClient client, HttpRequest request, Semaphore signal) {
        this.signal = signal;
        response = client.sendAsync(request, head -> {
            post(head);
            return HttpResponse.BodySubscribers.fromSubscriber(this);
        });
        CompletableFuture<HttpResponse<Void>> unused =
                response.whenComplete((result, failure) -> post(failure == null ? END : failure));
    }

    private void post(Object event) {
        events.add(event);
        signal.release();
    }

    /** Null when nothing has come. Taking a piece of the body asks for the next. */
    @Nullable
    Object poll() {
        Object event = events.poll();
        if (event instanceof PhpString) {
            Objects.requireNonNull(subscription).request(1);
        }
        return event;
    }

    void cancel() {
        response.cancel(true);
    }

    @Override
    public void onSubscribe(Flow.Subscription started) {
        subscription = started;
        started.request(2);
    }

    @Override
    public void onNext(List<ByteBuffer> buffers) {
        ByteBuffer all = ByteBuffer.allocate(
                buffers.stream().mapToInt(ByteBuffer::remaining).sum());
        buffers.forEach(all::put);
        post(PhpString.wrap(all.array()));
    }

    @Override
    public void onError(Throwable failure) {
        post(failure);
    }

    /** The end is posted when the response completes. */
    @Override
    public void onComplete() {}
}
