package org.jumbophp.runtime.ext.session;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.engine.CoreGlobals;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** Writes the progress of a form's uploads into the sender's session, where its other requests can watch or cancel them. */
@Setting(name = "session.upload_progress.enabled", value = "1", access = Setting.PER_DIRECTORY)
@Setting(name = "session.upload_progress.cleanup", value = "1", access = Setting.PER_DIRECTORY)
@Setting(name = "session.upload_progress.prefix", value = "upload_progress_", access = Setting.PER_DIRECTORY)
@Setting(name = "session.upload_progress.name", value = "PHP_SESSION_UPLOAD_PROGRESS", access = Setting.PER_DIRECTORY)
@Setting(name = "session.upload_progress.min_freq", value = "1", access = Setting.PER_DIRECTORY)
public final class UploadProgress {
    private static final String PREFIX = "session.upload_progress.";

    private final Request request;
    private final long contentLength;
    private final long startTime = Instant.now().getEpochSecond();
    private final List<PhpArray> files = new ArrayList<>();
    private @Nullable String key;
    private @Nullable String id;
    private long received;
    private long nextReportBytes;
    private long nextReportNanoseconds = System.nanoTime();
    private boolean isCancelled;

    public UploadProgress(Request request, long contentLength) {
        this.request = request;
        this.contentLength = contentLength;
    }

    @Setting(name = "session.upload_progress.freq", value = "1%", access = Setting.PER_DIRECTORY)
    static boolean onFrequency(Request request, @Nullable String value) {
        long amount = value == null ? 0 : Convert.toLong(PhpString.of(value));
        String problem = amount < 0
                ? "greater than or equal to 0"
                : amount > 100 && value.endsWith("%") ? "less than or equal to 100%" : null;
        if (problem != null) {
            Errors.warning("PHP Startup: " + PREFIX + "freq must be " + problem);
        }
        return problem == null;
    }

    /** Uploads are watched once a field has named the place for their progress. */
    public void onField(String name, PhpString value) {
        CoreGlobals settings = request.core;
        if (value.isEmpty() || !files.isEmpty()) {
            return;
        }
        if (name.equals(settings.string("session.name")) && !settings.flag("session.use_only_cookies") && id == null) {
            id = value.toString();
        } else if (name.equals(settings.string(PREFIX + "name")) && settings.flag(PREFIX + "enabled")) {
            key = settings.string(PREFIX + "prefix") + value;
            String offered = Session.current().transport.offered();
            id = offered != null ? offered : id;
        }
    }

    /** Notes how much of the body has come. */
    public void onBody(long total) {
        received = total;
    }

    public void onFileStart(String field, String filename) {
        if (key == null || id == null) {
            return;
        }
        PhpArray file = new PhpArray();
        file.put("field_name", PhpString.of(field));
        file.put("name", PhpString.of(filename));
        file.put("tmp_name", null);
        file.put("error", 0L);
        file.put("done", false);
        file.put("start_time", Instant.now().getEpochSecond());
        files.add(file);
        onFileData(0);
    }

    public void onFileData(long size) {
        if (!files.isEmpty()) {
            files.get(files.size() - 1).put("bytes_processed", size);
            reportIfDue();
        }
    }

    /** The path is null for an upload that failed. */
    public void onFileEnd(@Nullable String path, long error) {
        if (!files.isEmpty()) {
            PhpArray file = files.get(files.size() - 1);
            file.put("tmp_name", path == null ? null : PhpString.of(path));
            file.put("error", error);
            file.put("done", true);
            reportIfDue();
        }
    }

    public void onEnd() {
        if (!files.isEmpty()) {
            store(request.core.flag(PREFIX + "cleanup") ? null : describe(true));
        }
    }

    /** Whether a script has set {@code cancel_upload}. */
    public boolean isCancelled() {
        return isCancelled;
    }

    private void reportIfDue() {
        if (received < nextReportBytes || System.nanoTime() - nextReportNanoseconds < 0) {
            return;
        }
        String step = request.core.string(PREFIX + "freq");
        nextReportBytes = received
                + (step.endsWith("%")
                        ? contentLength * Convert.toLong(PhpString.of(step)) / 100
                        : request.core.number(PREFIX + "freq"));
        nextReportNanoseconds = System.nanoTime()
                + (long) (Convert.toDouble(PhpString.of(request.core.string(PREFIX + "min_freq"))) * 1e9);
        store(describe(false));
    }

    private PhpArray describe(boolean isDone) {
        PhpArray list = new PhpArray();
        for (PhpArray file : files) {
            list.append(file.copy());
        }
        PhpArray progress = new PhpArray();
        progress.put("start_time", startTime);
        progress.put("content_length", contentLength);
        progress.put("bytes_processed", received);
        progress.put("done", isDone);
        progress.put("files", list);
        return progress;
    }

    /** Holds the session's lock only for this one change. Null removes the entry. */
    private void store(@Nullable PhpArray progress) {
        SessionStore store = Session.current().store;
        SessionCodec codec = Session.current().codec();
        if (store == null
                || codec == null
                || !store.open(request.core.string("session.save_path"), request.core.string("session.name"))) {
            return;
        }
        Reference variables = Counts.retain(Reference.to(PhpArray.EMPTY));
        try {
            PhpString data = request.core.flag("session.use_strict_mode") && !store.exists(id) ? null : store.read(id);
            if (data != null && codec.decode(data, variables) && variables.get() instanceof PhpArray) {
                update(variables.writableArray(), progress);
                store.write(id, Objects.requireNonNullElse(codec.encode(variables.writableArray()), PhpString.EMPTY));
            }
        } finally {
            store.close();
            Counts.release(variables);
        }
    }

    private void update(PhpArray session, @Nullable PhpArray progress) {
        isCancelled |=
                session.get(key) instanceof PhpArray earlier && Boolean.TRUE.equals(earlier.get("cancel_upload"));
        if (progress == null) {
            session.remove(PhpString.of(key));
        } else {
            session.put(key, progress);
        }
    }
}
