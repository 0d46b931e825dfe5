"""What a server allows. The manual lists these."""

from snake_tui.system.files import MEGABYTE

ACCOUNTS = 500
DISK_BYTES = 10 * MEGABYTE  # For each guest's scores, and as much again for their other files.

NOT_LOGGED_IN, NOT_LOGGED_IN_FROM_ONE_ADDRESS = 48, 16  # Connections at once.
LOGIN_S = 60.0
PASSWORD_TRIES = 3
FIRST_DELAY_S, LONGEST_DELAY_S = 1.0, 16.0  # After a wrong password.

KEEPALIVE_S = 2.0  # How often a quiet client is asked for a sign of life.
SILENT_S = 4.0  # With no sign for so long, a rival steers for the guest.
DEAD_S = 60.0  # With none for so long, the server hangs up.
IDLE_S = 30 * 60.0  # With no key pressed for so long, it hangs up too.
COLUMNS, ROWS = 500, 200
INPUT_BYTES_AT_ONCE, INPUT_BYTES_A_SECOND = 128 * 1024, 32 * 1024

TABLE_LENGTH = 50
DATED_TABLES = 60
DAYS_OF_THE_PIT = 7
KEPT_MATCHES = 100
