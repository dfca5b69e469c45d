//! The pictures that are not positions: rules, medals, profile and chart.

use image::Rgb;
use senet::render::{Badge, Metal, Picture, ProfileScene, RulesScene, WinsAndLosses, can_draw};

use super::look::{Region, changes, decode, is_gold};
use super::scenes::{badges, cabinet, chart, house, legend, profile};

#[test]
fn any_hieroglyph_and_nothing_else_can_be_a_medals_sign() {
    assert!(('\u{13000}'..='\u{1342e}').all(can_draw));
    assert!(!['A', ' ', '→', '🏅', '\u{14400}'].into_iter().any(can_draw));
}

#[test]
fn a_medal_shows_its_sign_and_its_metal() {
    let medal = |sign, metal| decode(&Picture::Badge(Badge { sign, metal }));
    let eye = medal('\u{13080}', Metal::Gold);
    let other_sign = changes(&eye, &medal('\u{13143}', Metal::Gold));
    assert!(
        !other_sign.is_empty() && other_sign.iter().all(|&pixel| Region(130..350, 130..350).contains(pixel))
    );
    let whole = Region(30..450, 30..450);
    assert!(whole.share(&eye, is_gold) > 0.1);
    assert!(whole.share(&medal('\u{13080}', Metal::Silver), is_gold) < 0.01);
}

#[test]
fn a_label_picks_out_its_houses_on_the_board() {
    let labelled = |first, last| {
        decode(&Picture::Rules(RulesScene {
            labels: vec![(house(first)..=house(last), "Safe".into())],
            ..legend()
        }))
    };
    let changes = changes(&labelled(15, 15), &labelled(28, 29));
    let picked_out =
        (1..=30).filter(|&number| changes.iter().any(|&pixel| Region::house(number).contains(pixel)));
    assert_eq!(picked_out.collect::<Vec<_>>(), [15, 28, 29]);
}

#[test]
fn earning_a_medal_or_nearing_it_changes_only_its_own_slot() {
    let second_slot = Region(264..488, 130..362);
    let before = cabinet(10);
    let (mut earned, mut nearer) = (before.clone(), before.clone());
    earned.slots[1].earned = true;
    nearer.slots[1].progress = Some((u32::MAX, 0));
    for after in [earned, nearer] {
        let changes = changes(&decode(&Picture::Cabinet(before.clone())), &decode(&Picture::Cabinet(after)));
        assert!(!changes.is_empty() && changes.iter().all(|&pixel| second_slot.contains(pixel)));
    }
}

#[test]
fn the_cabinet_grows_a_shelf_for_every_five_medals_up_to_a_limit() {
    let height = |slots| decode(&Picture::Cabinet(cabinet(slots))).height();
    assert_eq!(height(0), height(5));
    assert!(height(5) < height(6));
    assert_eq!(height(100), height(10_000));
}

#[test]
fn a_profile_with_fewer_than_two_ratings_has_no_curve() {
    let with = |curve: &[f32]| decode(&Picture::Profile(ProfileScene { curve: curve.to_vec(), ..profile() }));
    assert!(with(&[]) == with(&[1500.0]) && with(&[]) == with(&[f32::NAN, 1500.0, f32::INFINITY]));
    assert!(with(&[]) != with(&[1500.0, 1500.0]));
    assert!(with(&[1500.0, 1600.0]) != with(&[1600.0, 1500.0]));
}

#[test]
fn each_head_stands_over_its_own_count() {
    let changed_columns = |change: fn(&mut ProfileScene)| {
        let mut scene = profile();
        change(&mut scene);
        let changes = changes(&decode(&Picture::Profile(profile())), &decode(&Picture::Profile(scene)));
        // The heads and the first row of figures, without its bar.
        [Region(392..547, 390..478), Region(547..702, 390..478)]
            .map(|column| changes.iter().any(|&pixel| column.contains(pixel)))
    };
    assert_eq!(changed_columns(|scene| scene.tally_heads[0] = "Победы".into()), [true, false]);
    assert_eq!(changed_columns(|scene| scene.tallies[0].wins = 7), [true, false]);
    assert_eq!(changed_columns(|scene| scene.tally_heads[1] = "Lost".into()), [false, true]);
    assert_eq!(changed_columns(|scene| scene.tallies[0].losses = 7), [false, true]);
}

#[test]
fn a_bar_of_only_wins_or_only_losses_is_one_colour_from_end_to_end() {
    let colours = |wins, losses| {
        let tallies = vec![WinsAndLosses { label: String::new(), wins, losses }];
        let image = decode(&Picture::Profile(ProfileScene { tallies, ..profile() }));
        assert!(Region(380..720, 390..520).share(&image, is_gold) == 0.0);
        let mut along: Vec<_> = (392..702).map(|x| image[(x, 484)]).collect();
        along.dedup();
        along
    };
    let (won, lost, both) = (colours(3, 0), colours(0, 1), colours(3, 1));
    assert!(won.len() == 1 && lost.len() == 1 && won != lost);
    assert_eq!((both.first(), both.last()), (won.first(), lost.first()));
}

#[test]
fn an_empty_or_overfull_profile_is_still_a_card() {
    let words = "Очень длинные слова ".repeat(30);
    let overfull = ProfileScene {
        rating: words.clone(),
        curve: [f32::MIN, f32::MAX].repeat(50_000),
        tallies: vec![WinsAndLosses { label: words.clone(), wins: u32::MAX, losses: u32::MAX }; 99],
        facts: vec![(words.clone(), words); 99],
        badges: badges(999),
        ..profile()
    };
    for scene in [ProfileScene::default(), overfull] {
        let (width, height) = decode(&Picture::Profile(scene)).dimensions();
        assert!(width == 1200 && (400..2000).contains(&height));
    }
}

#[test]
fn the_chart_is_shaded_on_the_side_of_whoever_leads() {
    fn is_shaded(Rgb([red, green, _]): Rgb<u8>) -> bool {
        red < 180 || green < 180
    }
    let quarters = [
        Region(200..500, 200..360),
        Region(800..1100, 200..360),
        Region(200..500, 400..560),
        Region(800..1100, 400..560),
    ];
    let shaded = |chances: &[f32]| {
        let image = decode(&Picture::Chart(chart(chances)));
        quarters.clone().map(|quarter| quarter.share(&image, is_shaded) > 0.5)
    };
    assert_eq!(shaded(&[[0.9; 500], [0.1; 500]].concat()), [true, false, false, true]);
    assert_eq!(shaded(&[0.1]), [false, false, true, true]);
    assert_eq!(shaded(&[7.0, f32::INFINITY]), [true, true, false, false]);
    assert_eq!(shaded(&[f32::NAN; 9]), [false; 4]);
    assert_eq!(shaded(&[]), [false; 4]);
}

#[test]
fn a_pin_stands_at_its_throw_and_one_past_the_end_is_left_out() {
    let pinned = |index| {
        let mut scene = chart(&[0.5; 101]);
        scene.marks.truncate(1);
        scene.marks[0].index = index;
        decode(&Picture::Chart(scene))
    };
    let pin = changes(&pinned(101), &pinned(50));
    assert!(!pin.is_empty() && pin.iter().all(|&pixel| Region(604..684, 260..400).contains(pixel)));
}
