package org.jumbophp.runtime.ext.standard.image;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.PhpArray;

/** Tells an image's format, and reads its size. */
final class ImageHeaders {
    /** Bits and channels are 0 where the format does not say. */
    record Size(int type, long width, long height, long bits, long channels) {}

    private static final int MAX_WBMP_SIDE = 2048;

    private final ImageBytes in;
    /** A JPEG's application segments. */
    private final PhpArray segments;

    ImageHeaders(ImageBytes in, PhpArray segments) {
        this.in = in;
        this.segments = segments;
    }

    @Nullable
    Size read(String name) throws ImageBytes.Truncated {
        if (in.matches(0, "GIF")) {
            in.littleEndian = true;
            return new Size(
                    ImageConstants.IMAGETYPE_GIF, in.number(6, 2), in.number(8, 2), (in.number(10, 1) & 7) + 1, 3);
        }
        if (in.matches(0, "\u00ff\u00d8\u00ff")) {
            return jpeg();
        }
        if (in.matches(0, "\u0089PN") && in.has(8)) {
            if (in.matches(3, "G\r\n\u001a\n")) {
                return new Size(ImageConstants.IMAGETYPE_PNG, in.number(16, 4), in.number(20, 4), in.number(24, 1), 0);
            }
            Errors.builtinWarning("PNG file corrupted by ASCII conversion");
            return null;
        }
        if (in.matches(0, "FWS") || in.matches(0, "CWS")) {
            return flash();
        }
        if (in.matches(0, "8BP")) {
            return new Size(ImageConstants.IMAGETYPE_PSD, in.number(18, 4), in.number(14, 4), 0, 0);
        }
        if (in.matches(0, "BM")) {
            return bitmap();
        }
        if (in.matches(0, "\u00ffO\u00ff")) {
            return codestream(ImageConstants.IMAGETYPE_JPC, 0);
        }
        if (in.matches(0, "RIF") && in.has(12)) {
            return in.matches(8, "WEBPVP8") ? webp() : null;
        }
        if (in.matches(0, "II*\0") || in.matches(0, "MM\0*")) {
            return tiff();
        }
        if (in.matches(0, "FORM")) {
            return interchange();
        }
        if (in.matches(0, "\0\0\1\0")) {
            return icon();
        }
        if (in.matches(0, "\0\0\0\fjP  \r\n\u0087\n")) {
            return codestream(ImageConstants.IMAGETYPE_JP2, box(0, "jp2c"));
        }
        if (in.matches(4, "ftyp")) {
            return mediaFile();
        }
        Size size = in.has(4) ? wireless() : null;
        if (size == null && !in.has(12)) {
            Errors.builtinNotice("Error reading from " + name + "!");
            return null;
        }
        return size != null ? size : textual();
    }

    private @Nullable Size jpeg() {
        Size size = null;
        long at = 2;
        try {
            while (true) {
                long start = at;
                while (in.number(at, 1) != 0xff) {
                    at++;
                }
                if (at > start) {
                    Errors.builtinWarning("Corrupt JPEG data: " + (at - start) + " extraneous bytes before marker");
                }
                while (in.number(at, 1) == 0xff) {
                    at++;
                }
                long marker = in.number(at++, 1);
                long length = marker == 0xda || marker == 0xd9 ? 0 : in.number(at, 2);
                if (length < 2) {
                    return size;
                }
                if (size == null && marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc) {
                    size = new Size(
                            ImageConstants.IMAGETYPE_JPEG,
                            in.number(at + 5, 2),
                            in.number(at + 3, 2),
                            in.number(at + 2, 1),
                            in.number(at + 7, 1));
                } else if (marker >> 4 == 0xe && in.has(at + length) && segments.get("APP" + (marker & 15)) == null) {
                    segments.put("APP" + (marker & 15), in.slice(at + 2, at + length));
                }
                at += length;
            }
        } catch (ImageBytes.Truncated end) {
            return size;
        }
    }

    private @Nullable Size flash() throws ImageBytes.Truncated {
        boolean compressed = in.matches(0, "C");
        byte[] rectangle = in.slice(8, 40).toByteArray();
        if (compressed) {
            try (InputStream plain = new InflaterInputStream(
                    new ByteArrayInputStream(in.slice(8, 4096).toByteArray()))) {
                rectangle = plain.readNBytes(32);
            } catch (IOException damaged) {
                return null;
            }
        }
        if (rectangle.length < 32) {
            throw new ImageBytes.Truncated();
        }
        int width = (rectangle[0] & 0xff) >> 3;
        long[] edges = new long[4];
        for (int i = 0; i < edges.length; i++) {
            edges[i] = new BigInteger(1, rectangle)
                            .shiftRight(256 - 5 - (i + 1) * width)
                            .longValue()
                    & ((1L << width) - 1);
        }
        return new Size(
                compressed ? ImageConstants.IMAGETYPE_SWC : ImageConstants.IMAGETYPE_SWF,
                (edges[1] - edges[0]) / 20,
                (edges[3] - edges[2]) / 20,
                0,
                0);
    }

    private @Nullable Size bitmap() throws ImageBytes.Truncated {
        in.littleEndian = true;
        long header = in.number(14, 4);
        if (header == 12) {
            return new Size(ImageConstants.IMAGETYPE_BMP, in.number(18, 2), in.number(20, 2), in.number(24, 2), 0);
        }
        boolean known = header > 12 && (header <= 64 || header == 108 || header == 124);
        return known
                ? new Size(
                        ImageConstants.IMAGETYPE_BMP,
                        in.number(18, 4),
                        Math.abs((long) (int) in.number(22, 4)),
                        in.number(28, 2),
                        0)
                : null;
    }

    private @Nullable Size codestream(int type, long at) throws ImageBytes.Truncated {
        if (in.number(at + 3, 1) != 0x51) {
            Errors.builtinWarning("JPEG2000 codestream corrupt(Expected SIZ marker not found after SOC)");
            return null;
        }
        long channels = in.number(at + 40, 2);
        long bits = 0;
        for (int i = 0; i < channels; i++) {
            bits = Math.max(bits, in.number(at + 42 + 3L * i, 1) + 1);
        }
        return new Size(type, in.number(at + 8, 4), in.number(at + 12, 4), bits, channels);
    }

    /** Where the contents of the first box of a kind start. */
    private long box(long from, String kind) throws ImageBytes.Truncated {
        long at = from;
        while (!in.matches(at + 4, kind)) {
            if (in.number(at, 4) < 8) {
                throw new ImageBytes.Truncated();
            }
            at += in.number(at, 4);
        }
        return at + 8;
    }

    /** AVIF and HEIF. The largest of the pictures inside is the whole. */
    private @Nullable Size mediaFile() throws ImageBytes.Truncated {
        String brands = in.slice(8, Math.max(8, Math.min(in.number(0, 4), 256))).toString();
        boolean avif = brands.contains("avif") || brands.contains("avis");
        if (!avif && !brands.contains("hei") && !brands.contains("mif1")) {
            return null;
        }
        long start = box(box(box(0, "meta") + 4, "iprp"), "ipco");
        long width = 0;
        long height = 0;
        long bits = 8;
        long channels = 0;
        long alpha = 0;
        for (long at = start; at < start - 8 + in.number(start - 8, 4); at += Math.max(8, in.number(at, 4))) {
            if (in.matches(at + 4, "ispe") && in.number(at + 12, 4) > width) {
                width = in.number(at + 12, 4);
                height = in.number(at + 16, 4);
            } else if (in.matches(at + 4, "pixi") && in.number(at + 12, 1) > channels) {
                channels = in.number(at + 12, 1);
                bits = in.number(at + 13, 1);
            } else if (in.matches(at + 4, "auxC")) {
                alpha = 1;
            }
        }
        return new Size(
                avif ? ImageConstants.IMAGETYPE_AVIF : ImageConstants.IMAGETYPE_HEIF,
                width,
                height,
                bits,
                (channels == 0 ? 3 : channels) + alpha);
    }

    private @Nullable Size webp() throws ImageBytes.Truncated {
        in.littleEndian = true;
        int type = ImageConstants.IMAGETYPE_WEBP;
        return switch ((int) in.number(15, 1)) {
            case ' ' -> new Size(type, in.number(26, 2) & 0x3fff, in.number(28, 2) & 0x3fff, 8, 0);
            case 'L' -> new Size(type, (in.number(21, 4) & 0x3fff) + 1, (in.number(21, 4) >> 14 & 0x3fff) + 1, 8, 0);
            case 'X' -> new Size(type, in.number(24, 3) + 1, in.number(27, 3) + 1, 8, 0);
            default -> null;
        };
    }

    private @Nullable Size tiff() throws ImageBytes.Truncated {
        in.littleEndian = in.matches(0, "II");
        long directory = in.number(4, 4);
        long width = 0;
        long height = 0;
        for (int i = 0; i < in.number(directory, 2); i++) {
            long entry = directory + 2 + 12L * i;
            long tag = in.number(entry, 2);
            long value = in.number(
                    entry + 8,
                    switch ((int) in.number(entry + 2, 2)) {
                        case 1, 6 -> 1;
                        case 3, 8 -> 2;
                        default -> 4;
                    });
            width = tag == 0x100 || tag == 0xa002 ? value : width;
            height = tag == 0x101 || tag == 0xa003 ? value : height;
        }
        return width == 0 || height == 0
                ? null
                : new Size(
                        in.littleEndian ? ImageConstants.IMAGETYPE_TIFF_II : ImageConstants.IMAGETYPE_TIFF_MM,
                        width,
                        height,
                        0,
                        0);
    }

    private @Nullable Size interchange() throws ImageBytes.Truncated {
        if (!in.matches(8, "ILBM") && !in.matches(8, "PBM ")) {
            return null;
        }
        long at = 12;
        while (!in.matches(at, "BMHD")) {
            at += 8 + ((in.number(at + 4, 4) + 1) & ~1);
        }
        return new Size(
                ImageConstants.IMAGETYPE_IFF, in.number(at + 8, 2), in.number(at + 10, 2), in.number(at + 16, 1), 0);
    }

    private @Nullable Size icon() throws ImageBytes.Truncated {
        in.littleEndian = true;
        Size deepest = null;
        for (long at = 6; at < 6 + 16 * in.number(4, 2) && in.has(at + 16); at += 16) {
            if (deepest == null || in.number(at + 6, 2) >= deepest.bits) {
                deepest = new Size(
                        ImageConstants.IMAGETYPE_ICO,
                        ((in.number(at, 1) - 1) & 0xff) + 1,
                        ((in.number(at + 1, 1) - 1) & 0xff) + 1,
                        in.number(at + 6, 2),
                        0);
            }
        }
        return deepest;
    }

    private @Nullable Size wireless() throws ImageBytes.Truncated {
        if (in.number(0, 1) != 0) {
            return null;
        }
        long[] fields = new long[3];
        long at = 1;
        for (int i = 0; i < fields.length; i++) {
            do {
                if (!in.has(at + 1) || (i > 0 && fields[i] > MAX_WBMP_SIDE)) {
                    return null;
                }
                fields[i] = fields[i] << 7 | (in.number(at, 1) & 0x7f);
            } while (in.number(at++, 1) >= 0x80);
        }
        return fields[1] == 0 || fields[2] == 0 || Math.max(fields[1], fields[2]) > MAX_WBMP_SIDE
                ? null
                : new Size(ImageConstants.IMAGETYPE_WBMP, fields[1], fields[2], 0, 0);
    }

    private @Nullable Size textual() {
        String text = in.slice(0, 1 << 16).toString();
        long width = find(text, "(?m)^#define\\s+(?:\\S*_)?width\\s+(\\d{1,9})");
        long height = find(text, "(?m)^#define\\s+(?:\\S*_)?height\\s+(\\d{1,9})");
        if (width > 0 && height > 0) {
            return new Size(ImageConstants.IMAGETYPE_XBM, width, height, 0, 0);
        }
        Matcher root = Pattern.compile("<(?![?!])[^>]*+").matcher(text);
        String tag = text.startsWith("<") && root.find() && root.group().matches("(?is)<(\\w+:)?svg\\s.*")
                ? root.group()
                : "";
        width = find(tag, "\\swidth=[\"'](\\d{1,9})(?:px)?[\"']");
        height = find(tag, "\\sheight=[\"'](\\d{1,9})(?:px)?[\"']");
        return width > 0 && height > 0 ? new Size(ImageConstants.IMAGETYPE_SVG, width, height, 0, 0) : null;
    }

    private static long find(String text, String pattern) {
        Matcher found = Pattern.compile(pattern).matcher(text);
        return found.find() ? Long.parseLong(found.group(1)) : 0;
    }
}
