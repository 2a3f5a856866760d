package ricochet.render.board;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Writes PNG files with a palette. */
public final class Png {
    /** A larger sheet is scaled down. */
    private static final int MAX_PIXELS = 8192 * 8192;

    private static final long SIGNATURE = 0x89504e470d0a1a0aL;
    private static final byte[] EIGHT_BITS_INDEXED = {8, 3, 0, 0, 0};

    private Png() {}

    /** A board alone: no caption, and no solution. */
    public static byte[] of(Scene scene) {
        return of(Sheet.inPixels(Drawing.of(scene, Sheet.MAX_DETAILED_SIDE), scene));
    }

    static byte[] of(Figure figure) {
        return of(new Raster(figure, Math.min(1, Math.sqrt(MAX_PIXELS / (figure.width() * figure.height())))));
    }

    /** ImageIO takes several times as long, which a dataset of pictures would feel. */
    static byte[] of(Raster raster) {
        ByteBuffer header = ByteBuffer.allocate(13)
                .putInt(raster.width)
                .putInt(raster.height)
                .put(EIGHT_BITS_INDEXED);
        ByteBuffer palette = ByteBuffer.allocate(3 * raster.colors.size());
        raster.colors.forEach(color -> palette.put((byte) (color >> 16)).putShort(color.shortValue()));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(file)) {
            out.writeLong(SIGNATURE);
            chunk(out, "IHDR", header.array());
            chunk(out, "PLTE", palette.array());
            chunk(out, "IDAT", compressed(raster));
            chunk(out, "IEND", new byte[0]);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }

    /** Each row is given as its difference from the one above (filter 2), which is nearly all zeros. */
    private static byte[] compressed(Raster raster) throws IOException {
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (OutputStream out = new BufferedOutputStream(new DeflaterOutputStream(data, deflater))) {
            byte[] above = new byte[raster.width];
            byte[] difference = new byte[raster.width];
            for (int start = 0; start < raster.pixels.length; start += raster.width) {
                System.arraycopy(raster.pixels, start, difference, 0, raster.width);
                for (int i = 0; i < difference.length; i++) {
                    difference[i] -= above[i];
                }
                System.arraycopy(raster.pixels, start, above, 0, raster.width);
                out.write(2);
                out.write(difference);
            }
        } finally {
            deflater.end();
        }
        return data.toByteArray();
    }

    private static void chunk(DataOutputStream out, String type, byte[] data) throws IOException {
        CRC32 checksum = new CRC32();
        checksum.update(type.getBytes(StandardCharsets.US_ASCII));
        checksum.update(data);
        out.writeInt(data.length);
        out.writeBytes(type);
        out.write(data);
        out.writeInt((int) checksum.getValue());
    }
}
