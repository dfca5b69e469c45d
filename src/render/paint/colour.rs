//! The named colours. Each is in the palette exactly; only edges and translucent paint are approximated.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour {
    pub rgb: [u8; 3],
    pub alpha: u8,
}

impl Colour {
    const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self { rgb: [red, green, blue], alpha: u8::MAX }
    }

    /// The same colour with an opacity of `alpha` out of 255.
    pub(crate) const fn with_alpha(self, alpha: u8) -> Self {
        Self { alpha, ..self }
    }
}

/// Blends `over` onto `under` with an opacity of `alpha` out of 255.
#[inline]
pub(crate) fn mix(under: [u8; 3], over: [u8; 3], alpha: u8) -> [u8; 3] {
    let alpha = u32::from(alpha);
    let channel = |i: usize| (u32::from(under[i]) * (255 - alpha) + u32::from(over[i]) * alpha + 127) / 255;
    [channel(0) as u8, channel(1) as u8, channel(2) as u8]
}

/// One material in three shades.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ramp {
    pub light: Colour,
    pub body: Colour,
    pub dark: Colour,
}

const fn ramp(light: u32, body: u32, dark: u32) -> Ramp {
    Ramp { light: Colour::hex(light), body: Colour::hex(body), dark: Colour::hex(dark) }
}

pub(crate) const INK: Colour = Colour::hex(0x1c_12_0c);
pub(crate) const WHITE: Colour = Colour::hex(0xff_fc_f2);
pub(crate) const TEAL: Colour = Colour::hex(0x10_54_5e);
pub(crate) const PALE_RED: Colour = Colour::hex(0xea_a8_88);
pub(crate) const PALE_BLUE: Colour = Colour::hex(0xa6_be_e6);
pub(crate) const GARNET: Colour = Colour::hex(0x62_16_12);
pub(crate) const NIGHT: Colour = Colour::hex(0x10_18_38);
pub(crate) const SHADOW: Colour = Colour::hex(0x48_1e_04).with_alpha(68);

pub(crate) const EBONY: Ramp = ramp(0x40_28_1a, 0x35_21_17, 0x2b_1a_12);
pub(crate) const CEDAR: Ramp = ramp(0x8e_57_2e, 0x7c_49_26, 0x68_3b_1f);
pub(crate) const IVORY: Ramp = ramp(0xf8_ef_d8, 0xf3_e8_cc, 0xec_de_be);
pub(crate) const BONE: Ramp = ramp(0xe6_d3_aa, 0xe0_cb_9f, 0xd7_c0_91);
pub(crate) const FAIENCE: Ramp = ramp(0x6c_cc_c4, 0x5c_c1_bd, 0x4e_b5_b5);
pub(crate) const NILE: Ramp = ramp(0x2c_7a_b8, 0x25_6e_ad, 0x1f_62_a1);
pub(crate) const RED: Ramp = ramp(0xf6_86_5a, 0xda_46_28, 0x96_24_1a);
pub(crate) const LAPIS: Ramp = ramp(0x5a_8a_e0, 0x24_48_ac, 0x14_26_68);
pub(crate) const GREEN: Ramp = ramp(0x7c_dc_8c, 0x22_a0_56, 0x10_62_38);
pub(crate) const GOLD: Ramp = ramp(0xff_e4_8c, 0xfa_c4_38, 0xbc_80_1a);
pub(crate) const GOLD_LEAF: Ramp = ramp(0xfe_d0_52, 0xfa_c4_38, 0xf2_b8_2c);
pub(crate) const SILVER: Ramp = ramp(0xf0_f4_f8, 0xc4_cc_d6, 0x84_8e_9c);
pub(crate) const BRONZE: Ramp = ramp(0xec_b0_78, 0xc8_80_46, 0x8a_4c_24);

/// The materials of large surfaces, on which shadows fall.
pub(super) const GROUNDS: [Ramp; 4] = [IVORY, BONE, FAIENCE, NILE];

pub(super) fn named_colours() -> impl Iterator<Item = Colour> {
    let ramps = [EBONY, CEDAR, RED, LAPIS, GREEN, GOLD, GOLD_LEAF, SILVER, BRONZE].into_iter().chain(GROUNDS);
    let shades = ramps.flat_map(|ramp| [ramp.light, ramp.body, ramp.dark]);
    [INK, WHITE, TEAL, GARNET, NIGHT, PALE_RED, PALE_BLUE].into_iter().chain(shades)
}
