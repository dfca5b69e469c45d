//! Games, from their first board to their end: moves, clocks, pings, hints, resigning, and the history.
//!
//! Every change to a game goes through a [`Change`]. Its tables are `games`, `seats` (a person's part in a
//! game), and `meetings` and `walkouts`, which count toward daily limits.

mod actions;
pub mod events;
mod messages;
mod policy;
mod sql;

pub use actions::advance::{deal, play_on, take_up};
pub use actions::boards::{board_by_command, list_games, move_down, refresh, show_game, show_stretch};
pub use actions::change::{Change, lock};
pub use actions::find::{
    finished_game, finished_games, game_of, game_on_board, look, numbered_game, running_game, running_games,
};
pub use actions::gone_server::{call_off_games_in, detach_games_from};
pub use actions::hints::{hint, why_not};
pub use actions::history::{history, record, result_post};
pub use actions::jobs::{delete_board, run_job, settle_in};
pub use actions::load::load;
pub use actions::moves::{Action, move_by_button, move_by_command};
pub use actions::moving::moved_post;
pub use actions::pace::{give_more_time, want_pace};
pub use actions::pending_board::PendingBoard;
pub use actions::resign::{
    ask_to_resign, call_off, keep_playing, offer_to_call_off, resign, resign_for_erasure,
};
pub use actions::restored::expose_running_games;
pub use actions::show::{new_board, public_board};
pub use actions::stand_in::play_out;
pub use actions::start::{require_room, start};
pub use actions::suggest::{suggest_finished_games, suggest_moves, suggest_running_games};
pub use messages::ending::{caption, meanwhile_buttons, proof, result};
pub use messages::facts::Rewards;
pub use messages::labels::{
    conditions_line, drawn_names, game_button, pace_note, position_of_choice, seal_line, terms_line,
    thread_name,
};
pub use messages::lists::game_row;
pub use policy::{
    Arrival, COUNTED_GAMES_A_DAY, FEWEST_PIECES_FOR_A_CHOICE, FEWEST_PIECES_FOR_SKILL, FIRST_TO, GameSpec,
    MatchScore, OnGame, RoundGame, SavedGame, Stakes, Task, ended_early,
};
pub use sql::{
    count_finished_games, count_games, count_meetings, count_rated_games_since, count_running_games,
    crowd_score, exists, game, game_numbered, games_going_on, has_moves_since, has_played_in,
    has_played_in_channels, history_stamp, last_rated_at, rating_change, rating_changes, running_rematch,
    set_rating_change, statuses, unreadable_games,
};
